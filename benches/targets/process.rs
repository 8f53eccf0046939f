//! A child process, and what Linux knows of its CPU time and memory.

use std::{
    fs,
    io::{BufRead, BufReader, Lines},
    process::{Child, ChildStdout, Command, Stdio},
    thread,
    time::Duration,
};

use serde::de::DeserializeOwned;
use tempfile::NamedTempFile;

use crate::Result;

/// The process is killed when this is dropped. If it had already failed, its log is shown.
pub struct Process {
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
    log: NamedTempFile,
}

impl Process {
    pub fn start(command: &mut Command) -> Result<Self> {
        let log = NamedTempFile::new()?;
        let spawned = command.stdout(Stdio::piped()).stderr(log.reopen()?).spawn();
        let mut child = spawned.map_err(|error| format!("{command:?}: {error}"))?;
        let output = BufReader::new(child.stdout.take().ok_or("no output")?).lines();
        Ok(Self { child, output, log })
    }

    pub fn line(&mut self) -> Result<String> {
        Ok(self.output.next().ok_or("a process ended too soon")??)
    }

    /// The next thing that a scene has found out.
    pub fn finding<T: DeserializeOwned>(&mut self) -> Result<T> {
        Ok(serde_json::from_str(&self.line()?)?)
    }

    /// The load over the next `span`. All threads count, the software renderer's too.
    pub fn percent_of_a_core(&mut self, span: Duration) -> Result<f64> {
        let before = self.cpu_time()?;
        thread::sleep(span);
        Ok(100.0 * (self.cpu_time()? - before).div_duration_f64(span))
    }

    #[cfg(feature = "online")]
    pub fn stop_for(&mut self, span: Duration) -> Result {
        let script = format!("kill -STOP $0; sleep {}; kill -CONT $0", span.as_secs());
        let id = self.child.id().to_string();
        Command::new("sh").args(["-c", &script, &id]).status()?;
        Ok(())
    }

    pub fn resident_megabytes(&mut self) -> Result<f64> {
        let status = self.read("status")?;
        let amount = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
        let kibibytes: f64 = amount
            .unwrap_or_default()
            .replace("kB", "")
            .trim()
            .parse()?;
        Ok(kibibytes * 1024.0 / 1e6)
    }

    fn cpu_time(&mut self) -> Result<Duration> {
        const TICK: Duration = Duration::from_millis(10);
        /// The time in user mode and the time in the kernel come after this many fields.
        const FIELDS_BEFORE_TIMES: usize = 11;
        let stat = self.read("stat")?;
        let after_name = stat.rsplit(')').next().unwrap_or_default();
        let mut ticks = 0;
        for field in after_name
            .split_whitespace()
            .skip(FIELDS_BEFORE_TIMES)
            .take(2)
        {
            ticks += field.parse::<u32>()?;
        }
        Ok(TICK * ticks)
    }

    fn read(&mut self, file: &str) -> Result<String> {
        match self.child.try_wait()? {
            Some(status) => Err(format!("a process ended while being measured: {status}").into()),
            None => Ok(fs::read_to_string(format!(
                "/proc/{}/{file}",
                self.child.id()
            ))?),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let has_failed = self
            .child
            .wait()
            .is_ok_and(|status| status.code().is_some_and(|code| code != 0));
        if has_failed {
            eprintln!("{}", fs::read_to_string(&self.log).unwrap_or_default());
        }
    }
}
