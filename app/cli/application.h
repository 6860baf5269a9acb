#pragma once

#include <QApplication>

#include <memory>

// The application objects for the three kinds of run. Each has its name and its translations set
// up. `argc` must outlive it.
namespace swapgrid {

[[nodiscard]] std::unique_ptr<QCoreApplication> consoleApplication(int& argc, char** argv);

/// Has fonts, and opens no display whatever the environment says.
[[nodiscard]] std::unique_ptr<QCoreApplication> offscreenApplication();

/// If there is no display to open, says so and ends the process with ExitStatus::Failed.
[[nodiscard]] std::unique_ptr<QApplication> windowApplication(int& argc, char** argv);

} // namespace swapgrid
