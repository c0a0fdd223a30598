package judge;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Tells the judge what a submission threw, and from where. */
final class Crash {
    /** The name that {@code unit.rs} compiles the submission under. */
    private static final String FILE = "__submission__.java";
    private static final int MAX_CAUSES = 8;
    private static final int MAX_REASON_CHARS = 4000;

    private Crash() {}

    static boolean isOutOfMemory(Throwable thrown) {
        for (int depth = 0; thrown != null && depth < MAX_CAUSES; depth++) {
            if (thrown instanceof OutOfMemoryError) {
                return true;
            }
            thrown = thrown.getCause();
        }
        return false;
    }

    /** Puts the payload of {@link Status#THREW}. */
    static void put(Reply reply, Throwable thrown, int step) {
        while (isWrapper(thrown) && thrown.getCause() != null) {
            thrown = thrown.getCause();
        }
        StackTraceElement[] trace = thrown.getStackTrace();
        Map<StackTraceElement, Integer> calls = new LinkedHashMap<>();
        for (StackTraceElement frame : trace) {
            if (FILE.equals(frame.getFileName()) && frame.getLineNumber() > 0) {
                calls.put(frame, calls.getOrDefault(frame, 0) + 1);
            }
        }
        boolean isCut = trace.length >= Integer.getInteger("judge.frames");
        String note = isCut ? " (only the innermost " + trace.length + " calls are counted)" : "";
        reply.putText(reason(thrown) + note);
        reply.putIndex(step);
        reply.putLength(calls.size());
        for (Map.Entry<StackTraceElement, Integer> call : calls.entrySet()) {
            reply.putLength(4);
            reply.putText(function(call.getKey()));
            reply.putText(FILE);
            reply.putLong(call.getKey().getLineNumber());
            reply.putLong(call.getValue());
        }
    }

    private static boolean isWrapper(Throwable thrown) {
        return thrown instanceof InvocationTargetException
                || thrown instanceof ExceptionInInitializerError;
    }

    static String reason(Throwable thrown) {
        if (thrown instanceof StackOverflowError) {
            return "stack overflow: the recursion goes too deep, or never ends";
        }
        List<String> parts = new ArrayList<>();
        for (; thrown != null && parts.size() < MAX_CAUSES; thrown = thrown.getCause()) {
            String name = thrown.getClass().getSimpleName();
            String message = thrown.getMessage();
            name = name.isEmpty() ? thrown.getClass().getSuperclass().getSimpleName() : name;
            parts.add(message == null ? name : name + ": " + message);
        }
        String reason = String.join("; caused by ", parts);
        return reason.length() > MAX_REASON_CHARS
                ? reason.substring(0, MAX_REASON_CHARS) + "\u2026"
                : reason;
    }

    private static String function(StackTraceElement frame) {
        String name = frame.getMethodName();
        String owner = frame.getClassName().replace('$', '.');
        if (name.startsWith("lambda$")) {
            return "a lambda of " + name.split("\\$")[1];
        }
        return switch (name) {
            case "<init>" -> "new " + owner;
            case "<clinit>" -> "the static initialiser of " + owner;
            default -> name;
        };
    }
}
