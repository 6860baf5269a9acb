#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "editor/widgets/dialogs.h"

#include <QString>

#include <functional>
#include <optional>
#include <type_traits>

class QWidget;

namespace swapgrid {

/// Runs `work` on another thread and returns when it has ended. Meanwhile the window repaints but
/// takes no input, and if the work lasts, a dialog shows its progress and offers to cancel.
/// Returns false if the user cancelled.
bool runInBackground(QWidget* window, const QString& label,
                     const std::function<void(Progress&)>& work);

/// Whether runInBackground() is waiting, when no board may be closed or changed.
[[nodiscard]] bool isTaskRunning();

/// runInBackground() for work that returns a Result. Gives its value; or nothing, after a cancel or
/// after showing the error under `failure`.
template <typename Work>
auto runTask(QWidget* window, const QString& label, const QString& failure, Work work) {
    std::invoke_result_t<Work, Progress&> result = Progress::cancelled();
    const bool finished =
        runInBackground(window, label, [&](Progress& progress) { result = work(progress); });
    std::optional<std::remove_reference_t<decltype(*result)>> value;
    if (result)
        value = std::move(*result);
    else if (finished)
        showError(window, failure, result.error().message);
    return value;
}

} // namespace swapgrid
