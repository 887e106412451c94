/** The flight recorder's pane, Mark, and evidence bundles in the window. */
@NullMarked
package dev.pitwall.ui.recorder;

import org.jspecify.annotations.NullMarked;
