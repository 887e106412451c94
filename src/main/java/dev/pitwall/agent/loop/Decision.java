package dev.pitwall.agent.loop;

/** What a model's reply comes to: something to do, or the end of the run. */
sealed interface Decision permits ChosenCall, EndReason {}
