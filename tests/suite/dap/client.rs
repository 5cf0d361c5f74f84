//! A client of the Debug Adapter Protocol, which drives the real binary.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::Sandbox;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Client {
    pub sandbox: Sandbox,
    adapter: Child,
    messages: Receiver<Value>,
    events: VecDeque<Value>,
    sent: u64,
    /// What `PRINT #8` has written.
    pub printed: String,
}

impl Client {
    /// An initialised adapter, in a folder with this program as `main.bas`.
    pub fn new(program: &str) -> Self {
        let sandbox = Sandbox::new();
        sandbox.write("main.bas", program);
        let mut command = sandbox.console();
        command.arg("dap").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut adapter = command.spawn().unwrap();
        let mut output = BufReader::new(adapter.stdout.take().unwrap());
        let (sender, messages) = mpsc::channel();
        std::thread::spawn(move || {
            while read(&mut output).is_some_and(|message| sender.send(message).is_ok()) {}
        });
        let (events, printed) = Default::default();
        let mut client = Self { sandbox, adapter, messages, events, sent: 0, printed };
        let capabilities = client.ask("initialize", json!({ "adapterID": "cpc16" }));
        assert_eq!(capabilities["supportsStepBack"], true);
        client.event("initialized");
        client
    }

    /// Launches `main.bas` without a window, with any further arguments.
    pub fn launch(&mut self, mut arguments: Value) -> &mut Self {
        (arguments["program"], arguments["headless"]) = (json!("main.bas"), json!(true));
        self.ask("launch", arguments);
        self
    }

    pub fn stopped_on_entry(program: &str) -> Self {
        let mut client = Self::new(program);
        assert_eq!(
            client.launch(json!({ "stopOnEntry": true })).go("configurationDone").0,
            "entry"
        );
        client
    }

    pub fn stopped_at(line: u64, program: &str) -> Self {
        let mut client = Self::new(program);
        client.launch(json!({})).break_at("main.bas", json!([{ "line": line }]));
        assert_eq!(client.go("configurationDone"), ("breakpoint".into(), line));
        client
    }

    pub fn write(&mut self, text: &str) {
        self.adapter.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
    }

    pub fn response(&mut self) -> Value {
        loop {
            match self.receive() {
                response if response["type"] == "response" => return response,
                event => self.events.push_back(event),
            }
        }
    }

    pub fn request(&mut self, command: &str, arguments: Value) -> Value {
        self.sent += 1;
        let request = json!({ "seq": self.sent, "type": "request", "command": command, "arguments": arguments });
        self.write(&framed(&request.to_string()));
        let response = self.response();
        assert_eq!(response["request_seq"], self.sent);
        response
    }

    #[track_caller]
    pub fn ask(&mut self, command: &str, arguments: Value) -> Value {
        let response = self.request(command, arguments);
        assert_eq!(response["success"], true, "{response}");
        response["body"].clone()
    }

    #[track_caller]
    pub fn refused(&mut self, command: &str, arguments: Value, why: &str) {
        let response = self.request(command, arguments);
        assert!(response["message"].as_str().is_some_and(|it| it.contains(why)), "{response}");
        assert_eq!(response["success"], false);
    }

    /// The body of the next such event. No stop or exit may be passed over.
    #[track_caller]
    pub fn event(&mut self, name: &str) -> Value {
        loop {
            let event = self.events.pop_front().unwrap_or_else(|| self.receive());
            if event["event"] == name {
                return event["body"].clone();
            }
            assert!(event["event"] != "stopped" && event["event"] != "exited", "{event}");
        }
    }

    pub fn break_at(&mut self, file: &str, breakpoints: Value) -> Value {
        let source = json!({ "path": self.sandbox.path(file) });
        let arguments = json!({ "source": source, "breakpoints": breakpoints });
        self.ask("setBreakpoints", arguments)["breakpoints"].clone()
    }

    /// Sets the program going, and gives why and on which line it stops.
    #[track_caller]
    pub fn go(&mut self, command: &str) -> (String, u64) {
        self.ask(command, json!({ "threadId": 1 }));
        let stopped = self.event("stopped");
        let stack = self.ask("stackTrace", json!({ "threadId": stopped["threadId"] }));
        (text(&stopped["reason"]), stack["stackFrames"][0]["line"].as_u64().unwrap())
    }

    #[track_caller]
    pub fn lines_after(&mut self, command: &str, times: usize) -> Vec<u64> {
        (0..times).map(|_| self.go(command).1).collect()
    }

    /// Sets the program going, and gives its exit status.
    #[track_caller]
    pub fn finish(&mut self, command: &str) -> Value {
        self.ask(command, json!({ "threadId": 1 }));
        let status = self.event("exited")["exitCode"].clone();
        self.event("terminated");
        status
    }

    pub fn frames(&mut self) -> Vec<Value> {
        self.ask("stackTrace", json!({ "threadId": 1 }))["stackFrames"].as_array().unwrap().clone()
    }

    pub fn stack(&mut self) -> Vec<(String, u64)> {
        self.frames().iter().map(|it| (text(&it["name"]), it["line"].as_u64().unwrap())).collect()
    }

    #[track_caller]
    pub fn value(&mut self, expression: &str) -> String {
        text(&self.ask("evaluate", json!({ "expression": expression }))["result"])
    }

    pub fn scope(&mut self, name: &str) -> Vec<Value> {
        let frame = self.frames()[0]["id"].clone();
        let scopes = self.ask("scopes", json!({ "frameId": frame }));
        let scope = scopes["scopes"].as_array().unwrap().iter().find(|it| it["name"] == name);
        self.parts(scope.unwrap(), json!({}))
    }

    pub fn parts(&mut self, of: &Value, mut page: Value) -> Vec<Value> {
        page["variablesReference"] = of["variablesReference"].clone();
        self.ask("variables", page)["variables"].as_array().unwrap().clone()
    }

    /// Closes the adapter's input, and gives whether it then ends well.
    pub fn hang_up(&mut self) -> bool {
        self.adapter.wait().unwrap().success()
    }

    fn receive(&mut self) -> Value {
        let message = self.messages.recv_timeout(PATIENCE).expect("the adapter says more");
        if message["event"] == "output" && message["body"]["category"] == "stdout" {
            self.printed += &text(&message["body"]["output"]);
        }
        message
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        _ = self.adapter.kill();
        _ = self.adapter.wait();
    }
}

pub fn framed(body: &str) -> String {
    format!("Content-Length: {}\r\n\r\n{body}", body.len())
}

/// Each as `name = value`.
pub fn shown(variables: &[Value]) -> Vec<String> {
    variables.iter().map(|it| format!("{} = {}", text(&it["name"]), text(&it["value"]))).collect()
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().into()
}

fn read(output: &mut BufReader<ChildStdout>) -> Option<Value> {
    let header = output.lines().next()?.ok()?;
    output.lines().next()?.ok()?;
    let mut body = vec![0; header.strip_prefix("Content-Length: ")?.parse().ok()?];
    output.read_exact(&mut body).ok()?;
    serde_json::from_slice(&body).ok()
}
