package judge;

/** An answer that cannot be sent. */
final class Unwritable extends RuntimeException {
    private static final long serialVersionUID = 1;

    final Status status;

    Unwritable(Status status, String reason) {
        super(reason, null, false, false);
        this.status = status;
    }

    /** For a value that a raw type or an unchecked cast has let in. */
    static Unwritable because(Object stray) {
        String type = stray.getClass().getTypeName();
        return new Unwritable(Status.MALFORMED, "it holds an object of the type " + type);
    }
}
