package judge;

import java.lang.reflect.Field;
import java.util.List;

/** A structure that is written as an array of its fields. */
final class RecordCodec implements Codec {
    private final Maker maker;
    private final Field[] fields;
    private final Codec[] codecs;

    RecordCodec(Class<?> type, List<String> names, Codecs all) throws ReflectiveOperationException {
        maker = Maker.simplest(type);
        fields = Members.fields(type, names);
        codecs = new Codec[fields.length];
        for (int index = 0; index < fields.length; index++) {
            codecs[index] = all.of(fields[index].getGenericType());
        }
    }

    @Override
    public Object take(Call call) throws ReflectiveOperationException {
        Object made = maker.blank();
        call.input.takeLength();
        for (int index = 0; index < fields.length; index++) {
            fields[index].set(made, codecs[index].take(call));
        }
        return made;
    }

    @Override
    public void putPresent(Call call, Object value) throws ReflectiveOperationException {
        call.reply.putLength(fields.length);
        for (int index = 0; index < fields.length; index++) {
            codecs[index].put(call, fields[index].get(value));
        }
    }
}
