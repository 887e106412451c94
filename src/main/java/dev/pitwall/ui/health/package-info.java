/** The Health pane: patrols and device reports, new and saved. */
@NullMarked
package dev.pitwall.ui.health;

import org.jspecify.annotations.NullMarked;
