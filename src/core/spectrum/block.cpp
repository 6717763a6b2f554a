#include "spectrum/block.h"

#include <array>
#include <cmath>

#include "spectrum/kernels.h"
#include "support/random.h"

namespace graphmean {
namespace {

// This many rows of two panels stay in the nearest cache.
constexpr Index kCachedRows = 256;

template <class Row>
Eigen::Map<Eigen::Matrix<typename Row::Scalar, Row::kLanes, Eigen::Dynamic>> as_matrix(
    Row* rows, Index count) {
  return {rows->lane, Row::kLanes, count};
}

template <class Row>
Eigen::Map<const Eigen::Matrix<typename Row::Scalar, Row::kLanes, Eigen::Dynamic>> as_matrix(
    const Row* rows, Index count) {
  return {rows->lane, Row::kLanes, count};
}

}  // namespace

template <class Row>
Block<Row>::Block(Index vertices, Index width, Context& context)
    : vertices_(vertices),
      panels_(width / Row::kLanes),
      stride_(round_up(vertices + 1, kRowGroup)),
      rows_(panels_ * stride_),
      context_(&context) {}

template <class Row>
Matrix Block<Row>::columns(Index count) const {
  Matrix result(vertices_, count);
  for_each_part(vertices_, result.size(), *context_, [&](auto, Index first, Index last) {
    for (Index j = 0; j < count; ++j) {
      const Row* rows = panel(j / Row::kLanes);
      for (Index v = first; v < last; ++v) result(v, j) = rows[v].lane[j % Row::kLanes];
    }
  });
  return result;
}

template <class Row>
void Block<Row>::set_columns(const Eigen::Ref<const Matrix>& columns) {
  for_each_part(vertices_, columns.size(), *context_, [&](auto, Index first, Index last) {
    for (Index j = 0; j < columns.cols(); ++j) {
      Row* rows = panel(j / Row::kLanes);
      for (Index v = first; v < last; ++v)
        rows[v].lane[j % Row::kLanes] = static_cast<Scalar>(columns(v, j));
    }
  });
}

template <class Row>
template <class Other>
Block<Other> Block<Row>::converted() const {
  Block<Other> result(vertices_, width(), *context_);
  for_each_part(vertices_, vertices_ * panels_, *context_, [&](auto, Index first, Index last) {
    for (Index j = 0; j < width(); j += 8) {
      const Row* const from = panel(j / Row::kLanes);
      Other* const to = result.panel(j / Other::kLanes);
      for (Index v = first; v < last; ++v) {
        for (int i = 0; i < 8; ++i)
          to[v].lane[j % Other::kLanes + i] =
              static_cast<typename Other::Scalar>(from[v].lane[j % Row::kLanes + i]);
      }
    }
  });
  return result;
}

template <class Row>
void Block<Row>::add_noise(std::uint64_t seed) {
  // Each entry is uniform, from 16 random bits.
  const double unit = std::sqrt(3 / static_cast<double>(vertices_)) / 32768;
  for_each_part(vertices_, vertices_ * width(), *context_, [&](auto, Index first, Index last) {
    Random random(seed, first);
    std::array<std::int16_t, Row::kLanes * kPartRows> bits;
    for (Index p = 0; p < panels_; ++p) {
      for (Index i = 0; i < (last - first) * Row::kLanes; i += 4) {
        const std::uint64_t word = random.next();
        std::memcpy(&bits[i], &word, sizeof(word));
      }
      for (Index v = first; v < last; ++v) {
        Row row = panel(p)[v];
        for (int i = 0; i < Row::kLanes; ++i)
          row.lane[i] += static_cast<Scalar>(unit) * bits[(v - first) * Row::kLanes + i];
        panel(p)[v] = row;
      }
    }
  });
}

template <class Row>
void Block<Row>::combine(double own, double others, const Block& other) {
  for_each_part(vertices_, vertices_ * panels_, *context_,
                [&](auto bytes, Index first, Index last) {
                  using Sum = Pack<Row, bytes>;
                  const auto a = static_cast<Scalar>(own), b = static_cast<Scalar>(others);
                  for (Index p = 0; p < panels_; ++p) {
                    Row* const y = panel(p);
                    const Row* const x = other.panel(p);
                    for (Index v = first; v < last; ++v) {
                      Sum sum(y[v]);
                      sum.scale(a);
                      sum.add(b, Sum(x[v]));
                      sum.store(y[v]);
                    }
                  }
                });
}

template <class Row>
void Block<Row>::transform(const Matrix& square) {
  std::vector<Row> factors(width() * panels_);
  for (Index q = 0; q < panels_; ++q) {
    as_matrix(&factors[q * width()], width()) =
        square.middleCols<Row::kLanes>(q * Row::kLanes).transpose().template cast<Scalar>();
  }
  for_each_part(vertices_, vertices_ * width() * panels_, *context_,
                [&](auto bytes, Index first, Index last) {
                  using Sums = Tile<Row, bytes>;
                  // The last panel is written at once, and the others wait until their old entries
                  // have served.
                  std::vector<Row> waiting((panels_ - 1) * Sums::kSums);
                  for (Index v = first; v < last; v += Sums::kSums) {
                    for (Index q = 0; q < panels_; ++q) {
                      Sums tile;
                      for (Index p = 0; p < panels_; ++p) {
                        tile.accumulate(reinterpret_cast<const Scalar*>(panel(p) + v), Row::kLanes,
                                        1, &factors[q * width() + p * Row::kLanes], Row::kLanes);
                      }
                      tile.store(q + 1 < panels_ ? &waiting[q * Sums::kSums] : panel(q) + v);
                    }
                    for (Index q = 0; q + 1 < panels_; ++q)
                      std::copy_n(&waiting[q * Sums::kSums], Sums::kSums, panel(q) + v);
                  }
                });
}

template <class Row>
Matrix Block<Row>::inner(const Block& other) const {
  std::vector<Matrix> shares(parts_of(vertices_), Matrix::Zero(width(), width()));
  for_each_part(vertices_, vertices_ * width() * panels_, *context_,
                [&](auto bytes, Index first, Index last) {
                  using Sums = Tile<Row, bytes>;
                  Matrix& share = shares[first / kPartRows];
                  for (Index v = first; v < last; v += kCachedRows) {
                    for (Index j = 0; j < width(); j += Sums::kSums) {
                      const Index p = j / Row::kLanes;
                      for (Index q = p; q < panels_; ++q) {
                        Sums tile;
                        tile.accumulate(
                            reinterpret_cast<const Scalar*>(panel(p) + v) + j % Row::kLanes, 1,
                            Row::kLanes, other.panel(q) + v, std::min(kCachedRows, last - v));
                        Row sums[Sums::kSums];
                        tile.store(sums);
                        for (int i = 0; i < Sums::kSums; ++i) {
                          double* const column = &share(q * Row::kLanes, j + i);
                          for (int l = 0; l < Row::kLanes; ++l) column[l] += sums[i].lane[l];
                        }
                      }
                    }
                  }
                });
  for (std::size_t i = 1; i < shares.size(); ++i) shares[0] += shares[i];
  return shares[0].selfadjointView<Eigen::Lower>();
}

template <class Row>
Vector Block<Row>::residuals(const Block& image, const Vector& values) const {
  std::vector<Row> negated(panels_);
  as_matrix(negated.data(), panels_) =
      -Matrix::Map(values.data(), Row::kLanes, panels_).template cast<Scalar>();
  std::vector<Row> shares(parts_of(vertices_) * panels_);
  for_each_part(vertices_, vertices_ * panels_, *context_,
                [&](auto bytes, Index first, Index last) {
                  using Sum = Pack<Row, bytes>;
                  for (Index p = 0; p < panels_; ++p) {
                    Sum squares;
                    for (Index v = first; v < last; ++v) {
                      Sum residual(image.panel(p)[v]);
                      residual.add(Sum(negated[p]), Sum(panel(p)[v]));
                      squares.add(residual, residual);
                    }
                    squares.store(shares[first / kPartRows * panels_ + p]);
                  }
                });
  const Matrix all =
      as_matrix(shares.data(), static_cast<Index>(shares.size())).template cast<double>();
  return Matrix::Map(all.data(), width(), parts_of(vertices_)).rowwise().sum().cwiseSqrt();
}

template class Block<EightFloats>;
template class Block<SixteenFloats>;
template class Block<EightDoubles>;
template Block<EightDoubles> Block<EightFloats>::converted() const;
template Block<EightDoubles> Block<SixteenFloats>::converted() const;
template Block<EightFloats> Block<EightDoubles>::converted() const;
template Block<SixteenFloats> Block<EightDoubles>::converted() const;

}  // namespace graphmean
