/** The strip under the mirror, the Vehicle workspace and menu, and the settings for bench commands. */
@NullMarked
package dev.pitwall.ui.vehicle;

import org.jspecify.annotations.NullMarked;
