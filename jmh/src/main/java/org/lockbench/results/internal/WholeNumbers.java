package org.lockbench.results.internal;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.deser.std.DelegatingDeserializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.util.Set;

/** Takes 6.0 for a count and refuses 6.5. Jackson by itself either cuts both or refuses both. */
final class WholeNumbers extends DelegatingDeserializer {
  private static final Set<Class<?>> TYPES =
      Set.of(int.class, Integer.class, long.class, Long.class);

  private WholeNumbers(JsonDeserializer<?> usual) {
    super(usual);
  }

  static SimpleModule module() {
    return new SimpleModule()
        .setDeserializerModifier(
            new BeanDeserializerModifier() {
              @Override
              public JsonDeserializer<?> modifyDeserializer(
                  DeserializationConfig config, BeanDescription type, JsonDeserializer<?> usual) {
                return TYPES.contains(type.getBeanClass()) ? new WholeNumbers(usual) : usual;
              }
            });
  }

  @Override
  protected JsonDeserializer<?> newDelegatingInstance(JsonDeserializer<?> usual) {
    return new WholeNumbers(usual);
  }

  @Override
  public Object deserialize(JsonParser parser, DeserializationContext context) throws IOException {
    if (parser.hasToken(JsonToken.VALUE_NUMBER_FLOAT) && parser.getDoubleValue() % 1 != 0) {
      return context.reportInputMismatch(this, "not a whole number");
    }
    return super.deserialize(parser, context);
  }
}
