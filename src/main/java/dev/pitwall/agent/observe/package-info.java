/** What the agent sees of a screen, and in which coordinates. */
@NullMarked
package dev.pitwall.agent.observe;

import org.jspecify.annotations.NullMarked;
