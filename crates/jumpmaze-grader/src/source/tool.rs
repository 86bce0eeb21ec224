//! Asking a compiler or an interpreter where it is installed. What the PATH has is often only a
//! launcher, such as rustup's or pyenv's.

use std::path::PathBuf;

const WHERE_PYTHON_IS: &str =
    "import os, site, sys; print(sys.executable); print(os.__file__); print(site.USER_SITE)";

#[derive(Debug, Default, PartialEq)]
pub struct Installation {
    /// The real program, where it can be started in place of the launcher.
    pub program: Option<PathBuf>,
    /// Paths inside the installations that it needs.
    pub paths: Vec<PathBuf>,
    /// It is a rustc that links with Microsoft's linker.
    pub is_msvc: bool,
}

/// The arguments that make a tool say where it is, if it can.
pub fn locating_arguments(tool: &str) -> Option<&'static [&'static str]> {
    Some(match tool {
        "gcc" | "g++" | "cc" => &["-print-libgcc-file-name"],
        "fpc" => &["-PB"],
        "rustc" => &["--print=sysroot", "--print=cfg"],
        "java" => &["-XshowSettings:properties", "-version"],
        "javac" => &["-J-XshowSettings:properties", "-version"],
        "python" | "python2" | "python3" => &["-c", WHERE_PYTHON_IS],
        "py" => &["-3", "-c", WHERE_PYTHON_IS],
        _ => return None,
    })
}

impl Installation {
    /// Reads what the tool printed on its two streams, given [`locating_arguments`].
    pub fn read(tool: &str, output: &str, errors: &str) -> Self {
        let mut paths: Vec<PathBuf> = output.lines().map(PathBuf::from).collect();
        paths.retain(|path| path.is_absolute());
        let suffix = if cfg!(windows) { ".exe" } else { "" };
        let inside = |home: PathBuf| home.join("bin").join(format!("{tool}{suffix}"));
        let program = match tool {
            "rustc" => paths.pop().map(inside),
            "java" | "javac" => pattern!(r"(?m)^\s*java\.home = ([^\r\n]+)")
                .captures(errors)
                .map(|home| inside(home[1].into())),
            _ if tool.starts_with("py") => paths.first().cloned(),
            _ => None,
        };
        Self {
            program,
            paths,
            is_msvc: output.contains("target_env=\"msvc\""),
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn the_real_program_is_read_from_what_each_tool_prints() {
        let program = |tool, output, errors| Installation::read(tool, output, errors).program;
        let settings = "    java.home = /a b/jdk\r\n    java.io.tmpdir = /tmp\n";
        assert_eq!(
            program("javac", "javac 17", settings),
            Some("/a b/jdk/bin/javac".into())
        );
        assert_eq!(
            program("python3", "/v/bin/python3\n/p/lib/os.py\nNone\n", ""),
            Some("/v/bin/python3".into())
        );
        assert_eq!(program("g++", "/usr/lib/libgcc.a\n", ""), None);

        let rustc = Installation::read("rustc", "/r\ntarget_env=\"msvc\"\n", "");
        assert_eq!(rustc.program, Some("/r/bin/rustc".into()));
        assert!(rustc.is_msvc);
    }
}
