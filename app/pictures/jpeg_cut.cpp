#include "has_libjpeg.h"
#include "pictures/jpeg_facts.h"

#if SWAPGRID_HAS_LIBJPEG

#include <algorithm>
#include <array>
#include <cmath>
#include <csetjmp>
#include <cstdio>
#include <cstring>
#include <numbers>

#include <jpeglib.h> // needs <cstdio> before it

namespace swapgrid {
namespace {

/// The level of one sample of a block, from -128 to 127: the inverse DCT at one point.
double levelIn(const JBLOCK& block, const JQUANT_TBL& steps, int x, int y) {
    static const auto basis = [] {
        std::array<std::array<double, DCTSIZE>, DCTSIZE> table{};
        for (int at = 0; at < DCTSIZE; ++at) {
            for (int wave = 0; wave < DCTSIZE; ++wave) {
                table[at][wave] = std::cos((2 * at + 1) * wave * std::numbers::pi / 16) /
                                  (wave == 0 ? std::sqrt(8.0) : 2);
            }
        }
        return table;
    }();
    double level = 0;
    for (int i = 0; i < DCTSIZE2; ++i) {
        if (block[i] != 0)
            level += block[i] * steps.quantval[i] * basis[x][i % DCTSIZE] * basis[y][i / DCTSIZE];
    }
    return level;
}

/// A JPEG's blocks of coefficients. Cutting moves the wanted ones to the top left, in place.
/// libjpeg leaves by longjmp() on an error, so the private functions own nothing with a destructor.
class JpegCutter {
public:
    JpegCutter() {
        m_in.err = m_out.err = jpeg_std_error(&m_errors);
        m_in.client_data = m_out.client_data = this;
        m_errors.error_exit = [](j_common_ptr common) {
            std::longjmp(static_cast<JpegCutter*>(common->client_data)->m_onError, 1);
        };
        m_errors.output_message = [](j_common_ptr /*common*/) {};
    }
    ~JpegCutter() {
        jpeg_destroy_compress(&m_out);
        jpeg_destroy_decompress(&m_in);
    }
    Q_DISABLE_COPY_MOVE(JpegCutter)

    std::optional<QByteArray> cut(const QByteArray& jpeg, const QRect& wanted,
                                  const QByteArray& profile) {
        if (setjmp(m_onError) != 0)
            return std::nullopt;
        jpeg_create_decompress(&m_in);
        jpeg_create_compress(&m_out);
        jpeg_mem_src(&m_in, reinterpret_cast<const uchar*>(jpeg.constData()), jpeg.size());
        jpeg_read_header(&m_in, TRUE);
        m_blocks = jpeg_read_coefficients(&m_in);
        const QRect part = snapped(wanted);
        if (m_errors.num_warnings > 0 || !isCloseTo(wanted, part))
            return std::nullopt;
        moveToCorner(part);
        write(part.size(), profile);
        return m_written;
    }

private:
    static bool isCloseTo(const QRect& wanted, const QRect& part) {
        const QSize slack = wanted.size() / 50;
        return std::abs(part.left() - wanted.left()) <= slack.width() &&
               std::abs(part.right() - wanted.right()) <= slack.width() &&
               std::abs(part.top() - wanted.top()) <= slack.height() &&
               std::abs(part.bottom() - wanted.bottom()) <= slack.height();
    }

    [[nodiscard]] QSize unit() const {
        return QSize(m_in.max_h_samp_factor, m_in.max_v_samp_factor) * DCTSIZE;
    }

    JBLOCKROW rowOf(int component, int row) {
        return *m_in.mem->access_virt_barray(reinterpret_cast<j_common_ptr>(&m_in),
                                             m_blocks[component], row, 1, TRUE);
    }

    /// Snaps the rectangle to the JPEG's blocks. The file keeps whole blocks, even where its stated
    /// size ends inside one. So an edge moves outwards only over blank paper, and otherwise
    /// inwards.
    QRect snapped(const QRect& wanted) {
        const int across = unit().width();
        const int down = unit().height();
        const QRect all(0, 0, static_cast<int>(m_in.image_width),
                        static_cast<int>(m_in.image_height));
        const QRect outer =
            all & QRect(QPoint(wanted.left() / across * across, wanted.top() / down * down),
                        QPoint((wanted.right() / across + 1) * across - 1,
                               (wanted.bottom() / down + 1) * down - 1));
        const auto isPlain = [&](const QMargins& inset) {
            return isPaper(outer.marginsRemoved(inset));
        };
        QRect part = wanted;
        part.setLeft(outer.left() +
                     (isPlain({0, 0, outer.right() + 1 - wanted.left(), 0}) ? 0 : across));
        part.setTop(outer.top() +
                    (isPlain({0, 0, 0, outer.bottom() + 1 - wanted.top()}) ? 0 : down));
        if (!isPlain({wanted.right() + 1 - outer.left(), 0, 0, 0}))
            part.setRight(wanted.right() / across * across - 1);
        if (!isPlain({0, wanted.bottom() + 1 - outer.top(), 0, 0}))
            part.setBottom(wanted.bottom() / down * down - 1);
        return part;
    }

    /// Whether the pixels are of about one brightness, and without colour.
    bool isPaper(const QRect& strip) {
        constexpr double widestRange = 64; // JPEG ringing beside print reaches this range
        constexpr double mostColor = 24;
        if (strip.isEmpty())
            return true;
        if (m_in.jpeg_color_space != JCS_YCbCr && m_in.jpeg_color_space != JCS_GRAYSCALE)
            return false;
        for (int component = 0; component < m_in.num_components; ++component) {
            const auto [least, most] = rangeOf(component, strip);
            if (component == 0 ? most - least > widestRange : std::max(most, -least) > mostColor)
                return false;
        }
        return true;
    }

    std::pair<double, double> rangeOf(int component, const QRect& strip) {
        const jpeg_component_info& info = m_in.comp_info[component];
        const auto column = [&](int x) { return x * info.h_samp_factor / m_in.max_h_samp_factor; };
        const auto line = [&](int y) { return y * info.v_samp_factor / m_in.max_v_samp_factor; };
        double least = 127;
        double most = -128;
        for (int y = line(strip.top()); y <= line(strip.bottom()) && info.quant_table; ++y) {
            const JBLOCK* row = rowOf(component, y / DCTSIZE);
            for (int x = column(strip.left()); x <= column(strip.right()); ++x) {
                const double level = std::clamp(
                    levelIn(row[x / DCTSIZE], *info.quant_table, x % DCTSIZE, y % DCTSIZE), -128.0,
                    127.0);
                least = std::min(least, level);
                most = std::max(most, level);
            }
        }
        return {least, most};
    }

    void moveToCorner(const QRect& part) {
        for (int component = 0; component < m_in.num_components; ++component) {
            const jpeg_component_info& info = m_in.comp_info[component];
            const int left = part.left() / unit().width() * info.h_samp_factor;
            const int top = part.top() / unit().height() * info.v_samp_factor;
            for (int row = top; row < static_cast<int>(info.height_in_blocks); ++row) {
                std::memmove(rowOf(component, row - top), rowOf(component, row) + left,
                             (info.width_in_blocks - left) * sizeof(JBLOCK));
            }
        }
    }

    void write(QSize size, const QByteArray& profile) {
        m_destination.init_destination = [](j_compress_ptr out) { grow(out); };
        m_destination.empty_output_buffer = grow;
        m_destination.term_destination = [](j_compress_ptr /*out*/) {};
        m_out.dest = &m_destination;
        jpeg_copy_critical_parameters(&m_in, &m_out);
        m_out.image_width = size.width();
        m_out.image_height = size.height();
        jpeg_write_coefficients(&m_out, m_blocks);
        if (!profile.isEmpty()) {
            jpeg_write_icc_profile(&m_out, reinterpret_cast<const JOCTET*>(profile.constData()),
                                   static_cast<unsigned>(profile.size()));
        }
        jpeg_finish_compress(&m_out);
        m_written.chop(static_cast<qsizetype>(m_destination.free_in_buffer));
    }

    static boolean grow(j_compress_ptr out) {
        QByteArray& written = static_cast<JpegCutter*>(out->client_data)->m_written;
        const qsizetype full = written.size();
        written.resize(2 * full + (64 << 10));
        out->dest->next_output_byte = reinterpret_cast<JOCTET*>(written.data() + full);
        out->dest->free_in_buffer = written.size() - full;
        return TRUE;
    }

    jpeg_decompress_struct m_in{};
    jpeg_compress_struct m_out{};
    jpeg_error_mgr m_errors{};
    jpeg_destination_mgr m_destination{};
    std::jmp_buf m_onError{};
    jvirt_barray_ptr* m_blocks = nullptr;
    QByteArray m_written;
};

} // namespace

std::optional<QByteArray> cutJpeg(const QByteArray& jpeg, const QRect& wanted,
                                  const QByteArray& profile) {
    return JpegCutter().cut(jpeg, wanted, profile);
}

} // namespace swapgrid

#else

namespace swapgrid {

std::optional<QByteArray> cutJpeg(const QByteArray& /*jpeg*/, const QRect& /*wanted*/,
                                  const QByteArray& /*profile*/) {
    return std::nullopt;
}

} // namespace swapgrid

#endif
