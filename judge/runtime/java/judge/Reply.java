package judge;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A reply as it is written: room for its header, and then its values. */
final class Reply {
    private static final int HEADER_BYTES = 27;
    private static final int MAX_BYTES = HEADER_BYTES + (64 << 20);
    /** Seven bits in each are enough for any length. */
    private static final int LATE_LENGTH_BYTES = 5;

    /** It is kept so that a reply can be sent when the heap is full. */
    private final byte[] small = new byte[8192];

    private byte[] bytes = small;
    private int end = HEADER_BYTES;

    void clear() {
        bytes = small;
        end = HEADER_BYTES;
    }

    void putNull() {
        put(Tag.NULL);
    }

    void putBoolean(boolean flag) {
        put(flag ? Tag.TRUE : Tag.FALSE);
    }

    void putLong(long number) {
        putTagged(Tag.INT, number << 1 ^ number >> 63);
    }

    /** Null stands for a negative index. */
    void putIndex(int index) {
        if (index < 0) {
            putNull();
        } else {
            putLong(index);
        }
    }

    void putDouble(double number) {
        put(Tag.FLOAT);
        putWord(Double.doubleToRawLongBits(number));
    }

    void putText(String text) {
        byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
        putTagged(Tag.TEXT, encoded.length);
        putBytes(encoded);
    }

    void putBytes(byte[] more) {
        makeRoom(more.length);
        System.arraycopy(more, 0, bytes, end, more.length);
        end += more.length;
    }

    /** Begins a list, whose items must be put next. */
    void putLength(int length) {
        putTagged(Tag.LIST, length);
    }

    /** Begins a list whose length is not known yet, and gives the place for {@link #endList}. */
    int beginList() {
        put(Tag.LIST);
        makeRoom(LATE_LENGTH_BYTES);
        end += LATE_LENGTH_BYTES;
        return end - LATE_LENGTH_BYTES;
    }

    void endList(int place, int length) {
        for (int digit = 0; digit < LATE_LENGTH_BYTES; digit++) {
            int more = digit + 1 < LATE_LENGTH_BYTES ? 0x80 : 0;
            bytes[place + digit] = (byte) (length >> 7 * digit & 0x7f | more);
        }
    }

    void send(OutputStream to, Status status, boolean isLast, Meter meter) throws IOException {
        int length = end;
        end = 0;
        put(status.ordinal());
        put(isLast ? 1 : 0);
        put(meter.hasStrays ? 1 : 0);
        putWord(meter.cpuNanos);
        putWord(meter.peakBytes / 1024);
        putWord(length - HEADER_BYTES);
        to.write(bytes, 0, length);
        clear();
    }

    private void putTagged(int tag, long number) {
        put(tag);
        for (; number >>> 7 != 0; number >>>= 7) {
            put((int) number | 0x80);
        }
        put((int) number);
    }

    private void putWord(long word) {
        for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
            put((int) (word >> shift));
        }
    }

    private void put(int oneByte) {
        makeRoom(1);
        bytes[end++] = (byte) oneByte;
    }

    private void makeRoom(int more) {
        if (more <= bytes.length - end) {
            return;
        }
        if (more > MAX_BYTES - end) {
            throw new Unwritable(Status.TOO_LARGE, "");
        }
        bytes = Arrays.copyOf(bytes, Math.min(MAX_BYTES, 2 * (end + more)));
    }
}
