//! Runs a job in slices, so that the page stays alive and the job can be stopped.

use std::ops::ControlFlow;

use dioxus::{core::Task, prelude::*};
use gloo_timers::future::TimeoutFuture;
use js_sys::Date;
use nimlab_teach::{Phrase, lab::Job};

const SLICE_MS: f64 = 12.0;

#[derive(Clone, Copy)]
pub struct Work {
    percent: Signal<Option<usize>>,
    task: CopyValue<Option<Task>>,
}

pub fn use_work() -> Work {
    use_hook(|| Work { percent: Signal::new(None), task: CopyValue::new(None) })
}

impl Work {
    /// Starts `job` in place of any other, and gives its result to `done`.
    pub fn start<J: Job + 'static>(
        mut self,
        job: Result<J, Phrase>,
        done: impl FnOnce(Result<J::Output, Phrase>) + 'static,
    ) {
        self.stop();
        let run = async move {
            let mut job = job?;
            loop {
                let start = Date::now();
                let percent = loop {
                    match job.step()? {
                        ControlFlow::Break(output) => return Ok(output),
                        ControlFlow::Continue(percent) if Date::now() - start > SLICE_MS => {
                            break percent;
                        }
                        ControlFlow::Continue(_) => {}
                    }
                };
                self.percent.set(Some(percent));
                TimeoutFuture::new(0).await;
            }
        };
        self.task.set(Some(spawn(async move {
            let result = run.await;
            self.percent.set(None);
            done(result);
        })));
    }

    pub fn stop(&mut self) {
        self.task.take().into_iter().for_each(Task::cancel);
        self.percent.set(None);
    }

    /// A progress bar and a stop button, while a job takes longer than one slice.
    pub fn view(mut self) -> Element {
        let Some(percent) = (self.percent)() else { return VNode::empty() };
        rsx! {
            div { class: "row",
                progress { max: 100, value: percent, aria_label: t!("working") }
                button { class: "plain", onclick: move |_| self.stop(), {t!("stop")} }
            }
        }
    }
}

/// How many of `total` things to show. It grows by `batch`, so that a long list never holds up the page.
pub fn use_batches(total: usize, batch: usize) -> usize {
    let mut shown = use_signal(|| batch);
    use_effect(use_reactive(&total, move |total| {
        if shown() < total {
            spawn(async move {
                TimeoutFuture::new(20).await;
                shown += batch;
            });
        }
    }));
    shown()
}
