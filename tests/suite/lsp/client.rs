//! An editor's end of the Language Server Protocol.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

pub struct Client {
    server: Child,
    output: BufReader<ChildStdout>,
    sent: u64,
    /// The latest for each URI.
    diagnostics: HashMap<String, Value>,
}

pub fn uri(path: &Path) -> String {
    const ESCAPED: &AsciiSet =
        &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');
    let path = path.display().to_string().replace(r"\\?\", "/").replace('\\', "/");
    format!("file://{}", utf8_percent_encode(&path, ESCAPED))
}

impl Client {
    pub fn start(console: Command) -> Self {
        let signatures = json!({ "parameterInformation": { "labelOffsetSupport": true } });
        let abilities = json!({
            "hover": { "contentFormat": ["markdown"] },
            "signatureHelp": { "signatureInformation": signatures },
            "documentSymbol": { "hierarchicalDocumentSymbolSupport": true },
        });
        Self::with_capabilities(console, json!({ "textDocument": abilities }))
    }

    pub fn with_capabilities(mut console: Command, capabilities: Value) -> Self {
        let mut server =
            console.arg("lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(server.stdout.take().unwrap());
        let mut client = Self { server, output, sent: 0, diagnostics: HashMap::new() };
        let answer = client.request("initialize", json!({ "capabilities": capabilities }));
        assert_eq!(answer["result"]["serverInfo"]["name"], "cpc16");
        client.notify("initialized", json!({}));
        client
    }

    pub fn send(&mut self, body: &str) {
        let message = format!("Content-Length: {}\r\n\r\n{body}", body.len());
        self.server.stdin.as_ref().unwrap().write_all(message.as_bytes()).unwrap();
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(&json!({ "jsonrpc": "2.0", "method": method, "params": params }).to_string());
    }

    /// The whole response, with its result or its error.
    pub fn request(&mut self, method: &str, params: Value) -> Value {
        self.sent += 1;
        let request =
            json!({ "jsonrpc": "2.0", "id": self.sent, "method": method, "params": params });
        self.send(&request.to_string());
        let response = self.response();
        assert_eq!(response["id"], self.sent);
        response
    }

    pub fn response(&mut self) -> Value {
        loop {
            let mut header = String::new();
            while !header.ends_with("\r\n\r\n") {
                assert!(self.output.read_line(&mut header).unwrap() > 0, "the server has gone");
            }
            let length = header.trim().strip_prefix("Content-Length: ").unwrap();
            let mut body = vec![0; length.parse().unwrap()];
            self.output.read_exact(&mut body).unwrap();
            let message: Value = serde_json::from_slice(&body).unwrap();
            assert!(!message.to_string().contains("a bug in cpc16"), "{message}");
            if message["method"] == "textDocument/publishDiagnostics" {
                let (uri, all) = (&message["params"]["uri"], &message["params"]["diagnostics"]);
                self.diagnostics.insert(uri.as_str().unwrap().into(), all.clone());
            } else if message["method"].is_null() {
                return message;
            }
        }
    }

    pub fn open(&mut self, uri: &str, text: &str) {
        let document = json!({ "uri": uri, "languageId": "cpc16", "version": 0, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
    }

    pub fn change(&mut self, uri: &str, change: Value) {
        let document = json!({ "uri": uri, "version": self.sent });
        self.notify(
            "textDocument/didChange",
            json!({ "textDocument": document, "contentChanges": [change] }),
        );
    }

    /// Those of one file, once the server has dealt with all that it was sent.
    pub fn diagnostics(&mut self, uri: &str) -> Vec<Value> {
        self.request("$/catchUp", Value::Null);
        self.diagnostics.get(uri).and_then(Value::as_array).cloned().unwrap_or_default()
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        if std::thread::panicking() {
            return drop(self.server.kill());
        }
        assert_eq!(self.request("shutdown", Value::Null).get("result"), Some(&Value::Null));
        self.notify("exit", Value::Null);
        assert!(self.server.wait().unwrap().success());
    }
}
