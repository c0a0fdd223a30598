package judge;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Nodes that point to one another. {@code runtime/nodes.rs} describes their values. */
final class LinkedCodec implements Codec {
    private final Class<?> type;
    private final Maker maker;
    private final Field[] fields;
    /** Null for a field that holds a link, or a list of them. */
    private final Codec[] scalars;

    LinkedCodec(Class<?> type, List<String> names) throws ReflectiveOperationException {
        this.type = type;
        maker = Maker.simplest(type);
        fields = Members.fields(type, names);
        scalars = new Codec[fields.length];
        for (int index = 0; index < fields.length; index++) {
            scalars[index] = ScalarCodec.of(fields[index].getType());
        }
    }

    @Override
    public Object take(Call call) throws ReflectiveOperationException {
        Input input = call.input;
        if (input.takeNull()) {
            return null;
        }
        input.takeLength();
        int chosen = (int) input.takeLong();
        boolean isTracked = input.takeBoolean();
        int start = call.given.size();
        for (int left = input.takeLength(); left > 0; left--) {
            call.given.add(maker.blank());
        }
        for (Object node : call.given.subList(start, call.given.size())) {
            input.takeLength();
            for (int index = 0; index < fields.length; index++) {
                fields[index].set(node, takeField(call, index));
            }
        }
        Object argument = call.given.get(chosen);
        if (!isTracked) {
            call.given.clear();
        }
        return argument;
    }

    private Object takeField(Call call, int index) throws ReflectiveOperationException {
        if (scalars[index] != null) {
            return scalars[index].take(call);
        }
        if (isLink(index)) {
            return takeLink(call);
        }
        Object[] links = new Object[call.input.takeLength()];
        for (int at = 0; at < links.length; at++) {
            links[at] = takeLink(call);
        }
        return SequenceCodec.holding(fields[index].getType(), links);
    }

    private boolean isLink(int index) {
        return fields[index].getType().isAssignableFrom(type);
    }

    private static Object takeLink(Call call) {
        return call.input.takeNull() ? null : call.given.get((int) call.input.takeLong());
    }

    @Override
    public void putPresent(Call call, Object root) throws ReflectiveOperationException {
        Reply reply = call.reply;
        Reached reached = new Reached();
        reached.indexOf(root);
        int place = reply.beginList();
        for (int next = 0; next < reached.nodes.size(); next++) {
            Object node = reached.nodes.get(next);
            if (!type.isInstance(node)) {
                throw Unwritable.because(node);
            }
            reply.putLength(1 + fields.length);
            reply.putIndex(call.originOf(node));
            for (int index = 0; index < fields.length; index++) {
                putField(call, index, fields[index].get(node), reached);
            }
        }
        reply.endList(place, reached.nodes.size());
    }

    private void putField(Call call, int index, Object value, Reached reached)
            throws ReflectiveOperationException {
        if (scalars[index] != null) {
            scalars[index].put(call, value);
        } else if (isLink(index)) {
            call.reply.putIndex(reached.indexOf(value));
        } else {
            Object[] links = value == null ? new Object[0] : SequenceCodec.itemsOf(call, value);
            call.reply.putLength(links.length);
            for (Object link : links) {
                call.reply.putIndex(reached.indexOf(link));
            }
        }
    }

    /** The nodes of a result, in the order in which links lead to them. */
    private static final class Reached {
        final List<Object> nodes = new ArrayList<>();
        private final Map<Object, Integer> indices = new IdentityHashMap<>();

        int indexOf(Object node) {
            if (node == null) {
                return -1;
            }
            Integer index = indices.putIfAbsent(node, nodes.size());
            if (index != null) {
                return index;
            }
            nodes.add(node);
            return nodes.size() - 1;
        }
    }
}
