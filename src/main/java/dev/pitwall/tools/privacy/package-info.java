/** What models and reports get of the personal data on a screen. */
@NullMarked
package dev.pitwall.tools.privacy;

import org.jspecify.annotations.NullMarked;
