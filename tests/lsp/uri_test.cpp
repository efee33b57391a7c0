#include "lsp/uri.h"

#include <gtest/gtest.h>

namespace cgt::lsp {
namespace {

TEST(Uri, APathSurvivesItsUri) {
  EXPECT_EQ(uri_of_path("/a b/é#1+%.cgt"), "file:///a%20b/%C3%A9%231%2B%25.cgt");
  EXPECT_EQ(uri_of_path("ch:1/a.cgt"), "ch%3A1/a.cgt");
  for (const char* path : {"/", "//a", "/a b/é#1+%00?.cgt", "/a\r\nb", "/\xff"}) {
    EXPECT_EQ(path_of_uri(uri_of_path(path)), path);
  }
}

TEST(Uri, IsReadAsEditorsWriteIt) {
  for (const char* uri : {"file:///a+b%20%c3%a9", "file:/a+b%20%C3%A9", "file://localhost/a+b%20é", "file:///a+b é"}) {
    EXPECT_EQ(path_of_uri(uri), "/a+b é");
  }
  EXPECT_EQ(path_of_uri("file:///100%"), "/100%");
  for (const char* uri : {"file://host/a", "file://", "untitled:a", "file:a", "file:///a%00b"}) {
    EXPECT_FALSE(path_of_uri(uri)) << uri;
  }
}

}  // namespace
}  // namespace cgt::lsp
