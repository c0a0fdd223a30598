package judge;

/** Makes the arguments of one Java type, and writes its results. */
interface Codec {
    Object take(Call call) throws ReflectiveOperationException;

    /** {@code value} is not null. */
    void putPresent(Call call, Object value) throws ReflectiveOperationException;

    default void put(Call call, Object value) throws ReflectiveOperationException {
        if (value == null) {
            call.reply.putNull();
        } else {
            putPresent(call, value);
        }
    }
}
