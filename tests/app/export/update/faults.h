#pragma once

#include <QStringList>

#include <functional>

// This program stands between the exports and the system's calls to rename and to sync.

namespace swapgrid::faults {

/// Whether the system lets it.
[[nodiscard]] bool areAvailable();

/// Runs `work` in a child process that dies at its `nth` rename. Returns whether it came to that.
bool killAtRename(int nth, const std::function<void()>& work);

/// The names of the files that were synced while `work` ran, in order. The sync of each file whose
/// path holds `failing` reports a full quota.
QStringList syncsOf(const std::function<void()>& work, const QString& failing = {});

} // namespace swapgrid::faults
