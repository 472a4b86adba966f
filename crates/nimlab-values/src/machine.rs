//! What differs between processors: vector instructions and threads. Neither changes a value.

/// About how many rows a vector loop compares in the time that a scalar loop marks one.
pub(crate) const VECTOR_GAIN: usize = if cfg!(target_family = "wasm") { 1 } else { 8 };

/// Compiles a function a second time for AVX2, and chooses between the two at run time. Its loops
/// are written for the compiler to vectorise, and what they call must be inlined.
macro_rules! vectorised {
    ($function:item) => {
        #[cfg_attr(
            target_arch = "x86_64",
            multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))
        )]
        $function
    };
}
pub(crate) use vectorised;

#[cfg(not(target_family = "wasm"))]
pub(crate) use pool::Threads;
#[cfg(target_family = "wasm")]
pub(crate) use single::Threads;

impl Threads {
    /// Calls `work` on every job.
    pub(crate) fn each<Job: Send>(&self, jobs: &mut [Job], work: &(impl Fn(&mut Job) + Sync)) {
        if self.count() == 1 || jobs.len() <= 1 {
            return jobs.iter_mut().for_each(work);
        }
        let (first, second) = jobs.split_at_mut(jobs.len() / 2);
        self.join(|| self.each(first, work), || self.each(second, work));
    }
}

#[cfg(not(target_family = "wasm"))]
mod pool {
    use std::sync::Arc;

    use rayon_core::{ThreadPool, ThreadPoolBuilder};

    /// The threads that a sequence may use.
    #[derive(Clone, Debug, Default)]
    pub(crate) struct Threads(Option<Arc<ThreadPool>>);

    impl Threads {
        /// If the system refuses the threads, the caller's own does all the work.
        pub(crate) fn start(count: usize) -> Self {
            Self(ThreadPoolBuilder::new().num_threads(count).build().ok().map(Arc::new))
        }

        pub(crate) fn count(&self) -> usize {
            self.0.as_ref().map_or(1, |pool| pool.current_num_threads())
        }

        /// Runs `work` on one of the threads, from where a `join` is cheap.
        pub(crate) fn enter(&self, work: impl FnOnce() + Send) {
            match &self.0 {
                Some(pool) => pool.install(work),
                None => work(),
            }
        }

        pub(crate) fn join(&self, here: impl FnOnce() + Send, there: impl FnOnce() + Send) {
            match &self.0 {
                Some(pool) => pool.join(here, there),
                None => (here(), there()),
            };
        }
    }
}

#[cfg(target_family = "wasm")]
mod single {
    /// The one thread of a page.
    #[derive(Clone, Debug, Default)]
    pub(crate) struct Threads(());

    impl Threads {
        pub(crate) fn start(_: usize) -> Self {
            Self(())
        }

        pub(crate) fn count(&self) -> usize {
            1
        }

        pub(crate) fn enter(&self, work: impl FnOnce()) {
            work();
        }

        pub(crate) fn join(&self, here: impl FnOnce(), there: impl FnOnce()) {
            here();
            there();
        }
    }
}
