/** The Scripts pane: record a script by hand, edit it, step through it and run it. */
@NullMarked
package dev.pitwall.ui.script;

import org.jspecify.annotations.NullMarked;
