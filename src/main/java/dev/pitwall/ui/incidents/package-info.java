/** The Incidents pane: crashes and marks, grouped by signature. */
@NullMarked
package dev.pitwall.ui.incidents;

import org.jspecify.annotations.NullMarked;
