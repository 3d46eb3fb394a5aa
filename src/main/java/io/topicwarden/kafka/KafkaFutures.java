package io.topicwarden.kafka;

import io.topicwarden.cluster.Failure;
import io.topicwarden.cluster.Failure.Cause;
import io.topicwarden.cluster.Lookup;
import io.topicwarden.common.work.Cancelled;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.GroupIdNotFoundException;
import org.apache.kafka.common.errors.InvalidConfigurationException;
import org.apache.kafka.common.errors.InvalidPartitionsException;
import org.apache.kafka.common.errors.InvalidRequestException;
import org.apache.kafka.common.errors.LeaderNotAvailableException;
import org.apache.kafka.common.errors.NotLeaderOrFollowerException;
import org.apache.kafka.common.errors.PolicyViolationException;
import org.apache.kafka.common.errors.SecurityDisabledException;
import org.apache.kafka.common.errors.ThrottlingQuotaExceededException;
import org.apache.kafka.common.errors.TopicDeletionDisabledException;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.errors.UnknownTopicIdException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.apache.kafka.common.errors.UnsupportedVersionException;

/** Waits for Kafka's futures and turns their errors into our own values. */
public final class KafkaFutures {
  private KafkaFutures() {}

  public static <T> Lookup<T> lookup(Future<T> future) {
    try {
      return Lookup.known(await(future));
    } catch (ExecutionException e) {
      return Lookup.unknown(failureOf(e));
    }
  }

  /** For futures that carry no value. */
  public static Optional<Failure> failure(Future<?> future) {
    try {
      await(future);
      return Optional.empty();
    } catch (ExecutionException e) {
      return Optional.of(failureOf(e));
    }
  }

  static <T> T await(Future<T> future) throws ExecutionException {
    try {
      return future.get();
    } catch (InterruptedException e) {
      throw cancelled();
    }
  }

  /** Whether the future ended, either way, within the limit. */
  static boolean endsWithin(Future<?> future, Duration limit) {
    try {
      future.get(limit.toMillis(), TimeUnit.MILLISECONDS);
      return true;
    } catch (ExecutionException e) {
      return true;
    } catch (TimeoutException e) {
      return false;
    } catch (InterruptedException e) {
      throw cancelled();
    }
  }

  public static Failure failureOf(Throwable thrown) {
    Throwable error = thrown;
    while ((error instanceof ExecutionException || error.getClass() == KafkaException.class)
        && error.getCause() != null) {
      error = error.getCause();
    }
    if (error instanceof AuthenticationException) {
      // Its text can quote a credential.
      return new Failure(Cause.NOT_PERMITTED, error.getClass().getSimpleName());
    }
    Cause cause = causeOf(error);
    boolean selfExplaining =
        cause == Cause.MISSING || cause == Cause.NO_AUTHORIZER || cause == Cause.TIMED_OUT;
    String detail = selfExplaining ? "" : Objects.toString(error.getMessage(), "");
    // A broker that denies a right on the cluster may print its whole request object first.
    return new Failure(cause, detail.replaceFirst("^Request Request\\(.*\\) needs", "It needs"));
  }

  private static Cause causeOf(Throwable error) {
    return switch (error) {
      case AuthorizationException _ -> Cause.NOT_PERMITTED;
      case SecurityDisabledException _ -> Cause.NO_AUTHORIZER;
      case UnsupportedVersionException _ -> Cause.UNSUPPORTED;
      case UnknownTopicOrPartitionException _,
          UnknownTopicIdException _,
          GroupIdNotFoundException _ ->
          Cause.MISSING;
      case LeaderNotAvailableException _, NotLeaderOrFollowerException _ -> Cause.NO_LEADER;
      case TopicExistsException _ -> Cause.ALREADY_EXISTS;
      case TopicDeletionDisabledException _ -> Cause.DELETION_DISABLED;
      case ThrottlingQuotaExceededException _ -> Cause.THROTTLED;
      case org.apache.kafka.common.errors.TimeoutException _ -> Cause.TIMED_OUT;
      case PolicyViolationException _,
          InvalidConfigurationException _,
          InvalidPartitionsException _,
          InvalidRequestException _ ->
          Cause.REJECTED;
      default -> Cause.OTHER;
    };
  }

  private static Cancelled cancelled() {
    Thread.currentThread().interrupt();
    return new Cancelled();
  }
}
