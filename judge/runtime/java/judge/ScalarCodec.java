package judge;

/** Primitives, their boxes, and strings. */
enum ScalarCodec implements Codec {
    BOOLEAN(boolean.class, Boolean.class),
    BYTE(byte.class, Byte.class),
    SHORT(short.class, Short.class),
    INT(int.class, Integer.class),
    LONG(long.class, Long.class),
    FLOAT(float.class, Float.class),
    DOUBLE(double.class, Double.class),
    CHAR(char.class, Character.class),
    STRING(String.class, CharSequence.class);

    private final Class<?> plain;
    private final Class<?> boxed;

    ScalarCodec(Class<?> plain, Class<?> boxed) {
        this.plain = plain;
        this.boxed = boxed;
    }

    /** Null if the type is no scalar. */
    static ScalarCodec of(Class<?> type) {
        for (ScalarCodec codec : values()) {
            if (type == codec.plain || codec.boxed.isAssignableFrom(type)) {
                return codec;
            }
        }
        return null;
    }

    @Override
    public Object take(Call call) {
        Input input = call.input;
        return switch (this) {
            case BOOLEAN -> Boolean.valueOf(input.takeBoolean());
            case BYTE -> Byte.valueOf((byte) input.takeLong());
            case SHORT -> Short.valueOf((short) input.takeLong());
            case INT -> Integer.valueOf((int) input.takeLong());
            case LONG -> Long.valueOf(input.takeLong());
            case FLOAT -> Float.valueOf((float) input.takeDouble());
            case DOUBLE -> Double.valueOf(input.takeDouble());
            case CHAR -> Character.valueOf(input.takeText().charAt(0));
            case STRING -> input.takeText();
        };
    }

    /** It goes by the value, since a list can hold others than it declares. */
    @Override
    public void putPresent(Call call, Object value) {
        if (value instanceof Double || value instanceof Float) {
            call.reply.putDouble(((Number) value).doubleValue());
        } else if (value instanceof Integer
                || value instanceof Long
                || value instanceof Short
                || value instanceof Byte) {
            call.reply.putLong(((Number) value).longValue());
        } else if (value instanceof Boolean flag) {
            call.reply.putBoolean(flag);
        } else if (value instanceof CharSequence || value instanceof Character) {
            call.reply.putText(value.toString());
        } else {
            throw Unwritable.because(value);
        }
    }
}
