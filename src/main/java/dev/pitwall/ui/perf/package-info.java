/** The Performance pane: live charts, snapshots against baselines, and trends. */
@NullMarked
package dev.pitwall.ui.perf;

import org.jspecify.annotations.NullMarked;
