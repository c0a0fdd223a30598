package judge;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;

/** Finds the members of a submission's classes, inherited and private ones too. */
final class Members {
    private Members() {}

    static Field[] fields(Class<?> type, List<String> names) throws NoSuchFieldException {
        if (type.isRecord()) {
            throw new NoSuchFieldException(
                    lacks(type, "fields that can be set") + "; make this record a class");
        }
        Field[] fields = new Field[names.size()];
        for (int index = 0; index < fields.length; index++) {
            fields[index] = field(type, names.get(index));
        }
        return fields;
    }

    private static Field field(Class<?> type, String name) throws NoSuchFieldException {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                if (field.getName().equals(name)) {
                    field.setAccessible(true);
                    return field;
                }
            }
        }
        throw new NoSuchFieldException(lacks(type, "the field `" + name + "`"));
    }

    /** {@code parameters} are the simple names of their erased types. */
    static Method method(Class<?> type, String name, List<String> parameters)
            throws NoSuchMethodException {
        List<Method> named = new ArrayList<>();
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                if (method.getName().equals(name) && !method.isBridge()) {
                    named.add(method);
                }
            }
        }
        Method method = overload(named, parameters, 0);
        if (method == null) {
            throw new NoSuchMethodException(lacks(type, "the method `" + name + "`"));
        }
        return method;
    }

    /**
     * The one that has these parameters after the {@code hidden} ones that the compiler adds. A type
     * variable has another name once it is erased, so failing that, their number decides.
     */
    static <T extends Executable> T overload(List<T> all, List<String> parameters, int hidden) {
        T best = null;
        for (T each : all) {
            List<String> own = new ArrayList<>();
            for (Class<?> type : each.getParameterTypes()) {
                own.add(type.getSimpleName());
            }
            if (own.size() != hidden + parameters.size()) {
                continue;
            }
            if (own.subList(hidden, own.size()).equals(parameters)) {
                best = each;
                break;
            }
            best = best == null ? each : best;
        }
        if (best != null) {
            best.setAccessible(true);
        }
        return best;
    }

    static String lacks(Class<?> type, String member) {
        return "`" + type.getSimpleName() + "` lacks " + member + ", which the judge needs";
    }
}
