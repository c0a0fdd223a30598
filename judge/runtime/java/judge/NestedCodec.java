package judge;

import java.lang.reflect.Method;
import java.util.List;

/** {@code NestedInteger}, through the methods that LeetCode gives it. */
final class NestedCodec implements Codec {
    private final Maker maker;
    private final Method isInteger;
    private final Method getInteger;
    private final Method getList;
    private final Method setInteger;
    private final Method add;

    NestedCodec(Class<?> type) throws ReflectiveOperationException {
        maker = Maker.simplest(type);
        isInteger = Members.method(type, "isInteger", List.of());
        getInteger = Members.method(type, "getInteger", List.of());
        getList = Members.method(type, "getList", List.of());
        setInteger = Members.method(type, "setInteger", List.of("int"));
        add = Members.method(type, "add", List.of(type.getSimpleName()));
    }

    @Override
    public Object take(Call call) throws ReflectiveOperationException {
        Object made = maker.blank();
        if (call.input.nextTag() != Tag.LIST) {
            setInteger.invoke(made, (int) call.input.takeLong());
            return made;
        }
        for (int left = call.input.takeLength(); left > 0; left--) {
            add.invoke(made, take(call));
        }
        return made;
    }

    @Override
    public void putPresent(Call call, Object value) throws ReflectiveOperationException {
        if ((Boolean) isInteger.invoke(value)) {
            ScalarCodec.INT.put(call, getInteger.invoke(value));
        } else {
            new SequenceCodec(List.class, this).put(call, getList.invoke(value));
        }
    }
}
