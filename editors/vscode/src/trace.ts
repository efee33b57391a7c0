import * as vscode from "vscode";

/**
 * The log, as a channel for traces that follows `cgt.trace.server`. The client library traces only into a channel
 * whose level is Trace, which an extension cannot set.
 */
export function traceChannel(log: vscode.LogOutputChannel): vscode.LogOutputChannel {
  const level = (): vscode.LogLevel => {
    const isOff = vscode.workspace.getConfiguration("cgt").get<string>("trace.server", "off") === "off";
    return isOff ? log.logLevel : vscode.LogLevel.Trace;
  };
  const onChange = (listener: (level: vscode.LogLevel) => void): vscode.Disposable => {
    const tell = (): void => {
      listener(level());
    };
    return vscode.Disposable.from(log.onDidChangeLogLevel(tell), vscode.workspace.onDidChangeConfiguration(tell));
  };
  return Object.create(log, {
    logLevel: { get: level },
    onDidChangeLogLevel: { value: onChange },
    trace: { value: log.info.bind(log) },
  }) as vscode.LogOutputChannel;
}
