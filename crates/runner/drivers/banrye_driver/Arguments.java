package banrye_driver;

import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** Turns the input, a JSON array of integers and arrays, into a method's arguments. */
final class Arguments {
    private Arguments() {}

    /** Whether the method takes the input's arguments; a helper may share its name. */
    static boolean fit(Method method) throws IOException {
        return read(method) != null;
    }

    /** The arguments, or null if the method takes others. */
    static Object[] read(Method method) throws IOException {
        String text = new String(Files.readAllBytes(Paths.get("../input")), StandardCharsets.UTF_8);
        StringTokenizer tokens = new StringTokenizer(text.trim(), "[],", true);
        List<?> values = (List<?>) parse(tokens.nextToken(), tokens);
        Class<?>[] types = method.getParameterTypes();
        if (types.length != values.size()) {
            return null;
        }
        Object[] arguments = new Object[types.length];
        try {
            for (int index = 0; index < types.length; index++) {
                arguments[index] = convert(values.get(index), types[index]);
            }
        } catch (ClassCastException otherShape) {
            return null;
        }
        return arguments;
    }

    private static Object parse(String first, StringTokenizer tokens) {
        if (!first.equals("[")) {
            return Integer.valueOf(first);
        }
        List<Object> elements = new ArrayList<>();
        for (String token = tokens.nextToken(); !token.equals("]"); token = tokens.nextToken()) {
            if (!token.equals(",")) {
                elements.add(parse(token, tokens));
            }
        }
        return elements;
    }

    private static Object convert(Object value, Class<?> type) {
        if (!type.isArray()) {
            return type.isPrimitive() ? Integer.class.cast(value) : type.cast(value);
        }
        List<?> elements = (List<?>) value;
        Object array = Array.newInstance(type.getComponentType(), elements.size());
        for (int index = 0; index < elements.size(); index++) {
            Array.set(array, index, convert(elements.get(index), type.getComponentType()));
        }
        return array;
    }
}
