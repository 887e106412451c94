/** The one run that a person is following, and the saved conversations. */
@NullMarked
package dev.pitwall.agent.interactive;

import org.jspecify.annotations.NullMarked;
