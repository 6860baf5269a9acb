#pragma once

#include <QByteArray>
#include <QIODevice>

#include <functional>
#include <utility>

namespace swapgrid {

/// An open device that hands each write to a function, which returns false to fail it.
class Sink : public QIODevice {
public:
    explicit Sink(std::function<bool(const QByteArray&)> take) : m_take(std::move(take)) {
        setOpenMode(WriteOnly | Unbuffered);
    }

    [[nodiscard]] bool isSequential() const override { return true; }

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override {
        return m_take(QByteArray::fromRawData(data, size)) ? size : -1;
    }

private:
    std::function<bool(const QByteArray&)> m_take;
};

} // namespace swapgrid
