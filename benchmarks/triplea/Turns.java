import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;

/**
 * Calls the driver's own `turn` for each line of GAME.xml, POSITION.json and NATION (between tabs)
 * on standard input, so that TripleA is compiled once. It is started as a Java agent, and never
 * returns, so that the driver's launcher sets up the JVM just as for a single turn.
 */
public final class Turns {
  public static void premain(String unused) {
    System.setOut(System.err);
    try {
      Class<?> driver = Class.forName("Driver");
      driver.getDeclaredMethod("deserializeLikeJava8").invoke(null);
      Class<?> settings = Class.forName("games.strategy.triplea.settings.ClientSetting");
      settings.getMethod("save", String.class).invoke(settings.getField("AI_PAUSE_DURATION").get(null), "0");
      Method turn = driver.getDeclaredMethod("turn", String.class, String.class, String.class, File.class);
      BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
      for (String line; (line = input.readLine()) != null; ) {
        String[] words = line.split("\t");
        turn.invoke(null, words[0], words[1], words[2], null);
      }
      System.exit(0);
    } catch (Throwable failure) {
      failure.printStackTrace();
      System.exit(1);
    }
  }
}
