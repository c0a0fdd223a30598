/**
 * The worker that runs a Java submission. It finds the entry and its types by reflection, so that
 * only the user's file is compiled at each save.
 *
 * <p>It speaks the protocol of {@code runtime/protocol.rs}. It has no lambdas, since the first one
 * costs a JVM tens of milliseconds.
 */
package judge;
