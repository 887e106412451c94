/** Decides whether an app came through an attempt unharmed, for replays, repros, tests and workloads alike. */
@NullMarked
package dev.pitwall.monitor.attempt;

import org.jspecify.annotations.NullMarked;
