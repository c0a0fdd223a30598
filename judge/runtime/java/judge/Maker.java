package judge;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;

/** A constructor of one of the submission's classes, which may be an inner one. */
final class Maker {
    private final Constructor<?> constructor;
    /** For an inner class, what makes the object around it. */
    private final Maker outer;
    private final Object[] zeros;

    private Maker(Class<?> type, Constructor<?> constructor) throws NoSuchMethodException {
        if (constructor == null || Modifier.isAbstract(type.getModifiers())) {
            throw new NoSuchMethodException(Members.lacks(type, "a constructor"));
        }
        constructor.setAccessible(true);
        this.constructor = constructor;
        outer = isInner(type) ? simplest(type.getEnclosingClass()) : null;
        Class<?>[] types = constructor.getParameterTypes();
        int hidden = outer == null ? 0 : 1;
        zeros = new Object[types.length - hidden];
        for (int index = 0; index < zeros.length; index++) {
            zeros[index] = Array.get(Array.newInstance(types[hidden + index], 1), 0);
        }
    }

    static Maker taking(Class<?> type, List<String> parameters) throws NoSuchMethodException {
        List<Constructor<?>> all = Arrays.asList(type.getDeclaredConstructors());
        return new Maker(type, Members.overload(all, parameters, isInner(type) ? 1 : 0));
    }

    /** The one with the fewest parameters. */
    static Maker simplest(Class<?> type) throws NoSuchMethodException {
        Constructor<?> best = null;
        for (Constructor<?> each : type.getDeclaredConstructors()) {
            if (best == null || each.getParameterCount() < best.getParameterCount()) {
                best = each;
            }
        }
        return new Maker(type, best);
    }

    private static boolean isInner(Class<?> type) {
        return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    }

    /** Those that the source declares. */
    Type[] parameters() {
        Type[] all = constructor.getGenericParameterTypes();
        return Arrays.copyOfRange(all, all.length - zeros.length, all.length);
    }

    /** An object made from zeros and nulls. */
    Object blank() throws ReflectiveOperationException {
        return make(zeros);
    }

    Object make(Object[] arguments) throws ReflectiveOperationException {
        if (outer == null) {
            return constructor.newInstance(arguments);
        }
        Object[] all = new Object[1 + arguments.length];
        all[0] = outer.blank();
        System.arraycopy(arguments, 0, all, 1, arguments.length);
        return constructor.newInstance(all);
    }
}
