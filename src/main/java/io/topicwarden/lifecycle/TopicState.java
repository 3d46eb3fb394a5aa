package io.topicwarden.lifecycle;

import io.topicwarden.common.text.Message;
import java.util.Optional;
import java.util.stream.Stream;

/** In order. A topic moves one step at a time, and never back. */
public enum TopicState {
  CREATING,
  ACTIVE,
  DEPRECATED,
  RETAINED,
  DELETED;

  public Optional<TopicState> next() {
    return Stream.of(values()).dropWhile(state -> state != this).skip(1).findFirst();
  }

  /** Empty for the one legal step. */
  public Optional<Message> refusalOfStep(TopicState target) {
    if (next().equals(Optional.of(target))) {
      return Optional.empty();
    }
    if (target == this) {
      return Optional.of(Message.of("lifecycle.step.same", label()));
    }
    return Optional.of(
        target.compareTo(this) < 0
            ? Message.of("lifecycle.step.back", label(), target.label())
            : Message.of(
                "lifecycle.step.skips", label(), target.label(), next().orElseThrow().label()));
  }

  /** Out of service, but still in the cluster. */
  public boolean retired() {
    return this == DEPRECATED || this == RETAINED;
  }

  public Message label() {
    return Message.named("lifecycle.state", this);
  }
}
