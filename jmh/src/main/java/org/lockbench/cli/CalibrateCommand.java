package org.lockbench.cli;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.lockbench.internal.UsageException;
import org.lockbench.model.Calibration;
import org.lockbench.model.Machine;
import org.lockbench.model.MachineFile;
import org.lockbench.run.MachineLock;
import org.lockbench.run.RunFailure;
import org.lockbench.run.WholeFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "calibrate",
    mixinStandardHelpOptions = true,
    description = {
      "Measures this machine's costs, as a machine file for predict.",
      "It takes about ten seconds on two idle CPUs. On a busy machine it gives what it could measure."
    },
    footerHeading = "%nExample:%n",
    footer = {"  calibrate --out local.json"})
final class CalibrateCommand implements Runnable {
  @Spec private CommandSpec spec;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "A new file for the machine. Default: standard output.")
  private @Nullable Path file;

  @Override
  public void run() {
    if (file != null && Files.exists(file)) {
      throw new UsageException(file + " exists already; give --out a new file");
    }
    MachineLock.holding(spec.commandLine().getErr(), this::calibrate);
  }

  private void calibrate() {
    Machine machine;
    try {
      machine = Calibration.measure();
    } catch (IllegalStateException e) {
      throw new RunFailure("cannot calibrate: " + e.getMessage());
    }
    PrintWriter err = spec.commandLine().getErr();
    String json = MachineFile.toJson(machine).toPrettyString() + "\n";
    err.println(machine.description() + ".");
    err.println("Assumed, not measured: remoteTransfer, copy, post, contextSwitch and timeSlice.");
    if (file == null) {
      spec.commandLine().getOut().print(json);
      spec.commandLine().getOut().flush();
    } else {
      WholeFiles.write(file, json);
      err.println("Use it with: predict SUBJECT --machine " + file);
    }
    err.flush();
  }
}
