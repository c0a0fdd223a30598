package judge;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.util.List;
import java.util.StringJoiner;

/**
 * Prints a class's constructors and methods as jdb names them. It needs the full name of each
 * parameter's type to tell overloads apart, and the source does not give that.
 */
final class Stops {
    private Stops() {}

    /** Takes the class and its members as a {@link Plan} does, and runs none of their code. */
    public static void main(String[] arguments) throws ReflectiveOperationException {
        Class<?> owner = Class.forName(arguments[0], false, Stops.class.getClassLoader());
        for (Constructor<?> constructor : owner.getDeclaredConstructors()) {
            print("<init>", constructor);
        }
        List<List<String>> members = Plan.rows(arguments[1]);
        for (List<String> words : members.subList(1, members.size())) {
            print(words.get(0), Members.method(owner, words.get(0), words.subList(1, words.size())));
        }
    }

    private static void print(String name, Executable member) {
        StringJoiner types = new StringJoiner(",", "(", ")");
        for (Class<?> type : member.getParameterTypes()) {
            types.add(type.getTypeName());
        }
        System.out.println(member.getDeclaringClass().getName() + "." + name + types);
    }
}
