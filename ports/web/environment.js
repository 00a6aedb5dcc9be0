// Gives a program that runs under Node the variables of its shell.
Module.preRun = [() => Object.assign(ENV, process.env)];
