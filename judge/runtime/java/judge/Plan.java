package judge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What to load and what to call, from the command line that {@code plan.rs} writes. */
final class Plan {
    /** A method or a constructor, with the simple names of its parameters' erased types. */
    record Member(String name, List<String> parameters) {}

    record Structure(String form, List<String> fields) {}

    final String classes;
    final long memoryBytes;
    final String usage;
    /** The binary name of the class that is called. */
    final String owner;
    /** Its constructor, and then its methods. */
    final List<Member> members = new ArrayList<>();
    final Map<String, Structure> structures = new HashMap<>();
    final long stackBytes;
    final long requests;
    final long replies;

    Plan(String[] arguments) {
        classes = arguments[0];
        memoryBytes = Long.parseLong(arguments[1]) << 20;
        usage = arguments[2];
        owner = arguments[3];
        for (List<String> words : rows(arguments[4])) {
            members.add(new Member(words.get(0), words.subList(1, words.size())));
        }
        for (List<String> words : rows(arguments[5])) {
            structures.put(words.get(0), new Structure(words.get(1), words.subList(2, words.size())));
        }
        stackBytes = Long.parseLong(arguments[6]);
        requests = Long.parseLong(arguments[7]);
        replies = Long.parseLong(arguments[8]);
    }

    static List<List<String>> rows(String text) {
        List<List<String>> rows = new ArrayList<>();
        for (String row : text.split(";")) {
            rows.add(List.of(row.split(",")));
        }
        return rows;
    }
}
