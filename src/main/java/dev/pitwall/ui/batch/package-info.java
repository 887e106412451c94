/** The pane that runs a file of plain-language tests. */
@NullMarked
package dev.pitwall.ui.batch;

import org.jspecify.annotations.NullMarked;
