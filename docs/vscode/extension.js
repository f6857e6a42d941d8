// Starts `ruleplay lsp` for YAML files. The server leaves alone those that are no rulebooks.

const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const command = workspace.getConfiguration("ruleplay").get("command");
  const documentSelector = [{ scheme: "file", language: "yaml" }];
  client = new LanguageClient("ruleplay", "ruleplay", { command, args: ["lsp"] }, { documentSelector });
  return client.start();
};

exports.deactivate = () => client?.stop();
