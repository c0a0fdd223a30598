package judge;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** A standard stream that notes its use. It has no buffer, so a crash loses nothing. */
final class Printed extends OutputStream {
    private static volatile boolean wasUsed;
    private static volatile boolean wasClosed;

    private final FileOutputStream file;

    private Printed(FileDescriptor descriptor) {
        file = new FileOutputStream(descriptor);
    }

    static void install() {
        System.setOut(new PrintStream(new Printed(FileDescriptor.out), true, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(new Printed(FileDescriptor.err), true, StandardCharsets.UTF_8));
    }

    /** Whether either stream was used since this was last asked. It reopens a closed one. */
    static boolean takeUse() {
        if (!wasUsed) {
            return false;
        }
        wasUsed = false;
        if (wasClosed) {
            wasClosed = false;
            install();
        }
        return true;
    }

    @Override
    public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
        wasUsed = true;
        file.write(bytes, start, length);
    }

    @Override
    public void close() {
        wasClosed = true;
        wasUsed = true;
    }
}
