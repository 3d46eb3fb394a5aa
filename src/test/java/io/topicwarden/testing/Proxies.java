package io.topicwarden.testing;

import io.topicwarden.cluster.ClusterReader;
import io.topicwarden.workspace.WorkspaceOptions;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.function.Function;
import java.util.function.Predicate;

/** Stands between a caller and a real object, to watch calls or to inject a fault. */
public final class Proxies {
  private Proxies() {}

  /** The real call, to be made or not. */
  public interface Call {
    Object proceed() throws Exception;
  }

  /** It may change the arguments before it proceeds. */
  public interface Interceptor {
    Object around(Object[] arguments, Call call) throws Exception;
  }

  public static <T> T around(Class<T> type, T real, String method, Interceptor interceptor) {
    return around(type, real, method::equals, _ -> interceptor);
  }

  /** Each of the methods goes through the interceptor for its name. */
  public static <T> T around(
      Class<T> type,
      T real,
      Predicate<String> methods,
      Function<String, Interceptor> interceptors) {
    InvocationHandler handler =
        (_, method, arguments) -> {
          Call call = () -> method.invoke(real, arguments);
          try {
            return methods.test(method.getName())
                ? interceptors.apply(method.getName()).around(arguments, call)
                : call.proceed();
          } catch (InvocationTargetException e) {
            throw e.getCause();
          }
        };
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }

  /** A console whose reader makes each call of this method through the interceptor. */
  public static WorkspaceOptions.Wrappers aroundReader(String method, Interceptor interceptor) {
    return new WorkspaceOptions.Wrappers() {
      @Override
      public ClusterReader reader(ClusterReader real) {
        return around(ClusterReader.class, real, method, interceptor);
      }
    };
  }
}
