// Starts `cpc16 lsp` for BASIC files, and `cpc16 dap` for each debugging session.

const fs = require("fs");
const path = require("path");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

function command() {
  return vscode.workspace.getConfiguration("cpc16").get("path");
}

// Without a launch.json, F5 debugs the cartridge that the open file is part of.
function resolveDebugConfiguration(_folder, configuration) {
  const file = vscode.window.activeTextEditor?.document.fileName;
  if (configuration.type || !file) return configuration;
  const main = path.join(path.dirname(file), "main.bas");
  return { ...configuration, type: "cpc16", request: "launch", name: "cpc16", program: fs.existsSync(main) ? main : file };
}

function createDebugAdapterDescriptor(session) {
  return new vscode.DebugAdapterExecutable(command(), ["dap"], { cwd: session.workspaceFolder?.uri.fsPath });
}

exports.activate = async (context) => {
  const files = vscode.workspace.createFileSystemWatcher("**/*.{bas,png}");
  context.subscriptions.push(
    files,
    vscode.debug.registerDebugConfigurationProvider("cpc16", { resolveDebugConfiguration }),
    vscode.debug.registerDebugAdapterDescriptorFactory("cpc16", { createDebugAdapterDescriptor }),
  );
  const documentSelector = ["file", "untitled"].map((scheme) => ({ scheme, language: "cpc16" }));
  const server = { command: command(), args: ["lsp"] };
  client = new LanguageClient("cpc16", "cpc16", server, { documentSelector, synchronize: { fileEvents: files } });
  await client.start().catch(() => {
    vscode.window.showErrorMessage(`Cannot start ${command()}. Install it, or give its place in the setting cpc16.path.`);
  });
};

exports.deactivate = () => (client?.isRunning() ? client.stop() : undefined);
