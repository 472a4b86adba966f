__wbg_init({ module_or_path: window.nimlabWasm }).catch(window.cannotStart);
delete window.nimlabWasm;
