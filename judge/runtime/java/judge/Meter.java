package judge;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.ForkJoinWorkerThread;

/**
 * Measures a call, without the JVM's own threads and memory.
 *
 * <p>The heap's size enforces the memory limit. The figure here includes some garbage, so it is
 * only reported, and never exceeds the limit unless the heap ran out.
 */
final class Meter {
    /** The thread that {@code main} runs on, and the one that serves. */
    private static final int OWN_THREADS = 2;
    /** The heap is collected between cases once this part of the limit may be garbage. */
    private static final int GARBAGE_SHARE = 12;

    long cpuNanos;
    long peakBytes;
    boolean hasStrays;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final OperatingSystemMXBean process =
            (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
    private final long limitBytes;
    private final long ownBytes = heapInUse();
    private final long threadsEverAtFirst = threads.getTotalStartedThreadCount();

    /** What earlier cases had left alive at the latest collection. */
    private long keptBytes;

    private long allocatedAtFirst;
    private long threadNanosAtStart;
    private long processNanosAtStart;
    private boolean hasStarted;

    Meter(long limitBytes) {
        this.limitBytes = limitBytes;
    }

    /** Comes before a request's arguments are made, which count as its memory. */
    void reset() {
        if (heapInUse() - ownBytes - keptBytes > limitBytes / GARBAGE_SHARE) {
            System.gc();
            keptBytes = Math.max(0, heapInUse() - ownBytes);
        }
        allocatedAtFirst = threads.getCurrentThreadAllocatedBytes();
        hasStarted = false;
        cpuNanos = 0;
    }

    void start() {
        hasStarted = true;
        processNanosAtStart = process.getProcessCpuTime();
        threadNanosAtStart = threads.getCurrentThreadCpuTime();
    }

    void stop() {
        if (!hasStarted) {
            return;
        }
        cpuNanos = threads.getCurrentThreadCpuTime() - threadNanosAtStart;
        long bytes = Math.max(0, heapInUse() - ownBytes);
        if (threads.getTotalStartedThreadCount() > threadsEverAtFirst) {
            // Nothing tells what a thread that has ended used, so the whole process counts.
            cpuNanos = Math.max(cpuNanos, process.getProcessCpuTime() - processNanosAtStart);
            hasStrays = hasOtherThreads();
        } else {
            long allocated = threads.getCurrentThreadAllocatedBytes() - allocatedAtFirst;
            bytes = Math.min(bytes, keptBytes + allocated);
        }
        peakBytes = Math.min(bytes, limitBytes);
    }

    void noteFullHeap() {
        peakBytes = limitBytes + 1024;
    }

    /** The idle threads of a parallel stream's pool do no harm to the next case. */
    private static boolean hasOtherThreads() {
        Thread[] all = new Thread[Thread.activeCount() + 1];
        int count = 0;
        for (int index = Thread.enumerate(all) - 1; index >= 0; index--) {
            Thread thread = all[index];
            boolean isIdle =
                    thread instanceof ForkJoinWorkerThread pooled && pooled.getPool().isQuiescent();
            count += isIdle ? 0 : 1;
        }
        return count > OWN_THREADS;
    }

    private static long heapInUse() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
