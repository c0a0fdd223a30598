package judge;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** Arrays and lists. */
final class SequenceCodec implements Codec {
    private final Class<?> type;
    private final Codec item;

    SequenceCodec(Class<?> type, Codec item) {
        this.type = type;
        this.item = item;
    }

    @Override
    public Object take(Call call) throws ReflectiveOperationException {
        int length = call.input.takeLength();
        if (type == int[].class) {
            int[] numbers = new int[length];
            for (int index = 0; index < length; index++) {
                numbers[index] = (int) call.input.takeLong();
            }
            return numbers;
        }
        Object[] items = new Object[length];
        for (int index = 0; index < length; index++) {
            items[index] = item.take(call);
        }
        return holding(type, items);
    }

    /** An array or a list of that type. A submission may change either. */
    static Object holding(Class<?> type, Object[] items) throws ReflectiveOperationException {
        if (type.isArray()) {
            Object array = Array.newInstance(type.getComponentType(), items.length);
            for (int index = 0; index < items.length; index++) {
                Array.set(array, index, items[index]);
            }
            return array;
        }
        List<Object> list = new ArrayList<>(Arrays.asList(items));
        if (type.isInstance(list)) {
            return list;
        }
        Object other = type.getConstructor().newInstance();
        type.getMethod("addAll", Collection.class).invoke(other, list);
        return other;
    }

    @Override
    public void put(Call call, Object value) throws ReflectiveOperationException {
        // Among nodes, null means an empty list or tree, so it cannot also mean a missing array.
        if (value == null && hasLinks()) {
            throw new Unwritable(Status.MALFORMED, "it has null in the place of a list of nodes");
        }
        Codec.super.put(call, value);
    }

    private boolean hasLinks() {
        return item instanceof LinkedCodec || item instanceof SequenceCodec inner && inner.hasLinks();
    }

    @Override
    public void putPresent(Call call, Object value) throws ReflectiveOperationException {
        if (value instanceof int[] numbers) {
            call.reply.putLength(numbers.length);
            for (int number : numbers) {
                call.reply.putLong(number);
            }
            return;
        }
        Object[] items = itemsOf(call, value);
        call.reply.putLength(items.length);
        for (Object each : items) {
            item.put(call, each);
        }
    }

    static Object[] itemsOf(Call call, Object sequence) {
        if (sequence instanceof Object[] array) {
            return array;
        }
        if (sequence.getClass().isArray()) {
            Object[] boxes = new Object[Array.getLength(sequence)];
            for (int index = 0; index < boxes.length; index++) {
                boxes[index] = Array.get(sequence, index);
            }
            return boxes;
        }
        if (!(sequence instanceof Iterable<?> iterable)) {
            throw Unwritable.because(sequence);
        }
        boolean isOwn = sequence.getClass().getClassLoader() != null;
        call.hasLazyAnswer |= isOwn;
        if (!isOwn && sequence instanceof Collection<?> collection) {
            return collection.toArray();
        }
        List<Object> items = new ArrayList<>();
        for (Object each : iterable) {
            items.add(each);
        }
        return items.toArray();
    }
}
