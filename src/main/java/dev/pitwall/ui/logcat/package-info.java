/** The Logcat pane: its consoles, and what it adds to the window's menus, status line and settings. */
@NullMarked
package dev.pitwall.ui.logcat;

import org.jspecify.annotations.NullMarked;
