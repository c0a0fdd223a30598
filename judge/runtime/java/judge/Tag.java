package judge;

/** The first byte of a value, as in {@code runtime/wire.rs}. */
final class Tag {
    static final int NULL = 0;
    static final int FALSE = 1;
    static final int TRUE = 2;
    static final int INT = 3;
    static final int FLOAT = 4;
    static final int TEXT = 5;
    static final int LIST = 6;

    private Tag() {}
}
